"""Python that runs inside the sandbox. It is read as text, and never imported here."""
