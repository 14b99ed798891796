"""Each option, declared once as a field of a dataclass.

The field's name is the flag, the keyword in Python and the key in stored JSON, so it never changes.
"""
