"""What our pages are sent: each record is a TypedDict, beside the function that fills it in.

`python tests/record_types.py` writes the browser's types, in `static/js/records/`, from these.
"""
