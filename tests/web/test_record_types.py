import record_types


def test_the_browsers_types_are_those_of_the_records():
    """If they are not, run tests/record_types.py."""
    written = {path.name: path.read_text() for path in record_types.FOLDER.glob("*.d.ts")}
    assert written == record_types.files()
