"""Studies of pretrained networks, which scripts/pretrained fetches."""
