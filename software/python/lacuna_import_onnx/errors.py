class InputError(Exception):
    """Something that the user gave cannot be used."""


class Unsupported(Exception):
    """This use of an operator has no counterpart in the model. The message says why."""


class NotComputable(Exception):
    """Not even the host can compute this node. The message says why."""
