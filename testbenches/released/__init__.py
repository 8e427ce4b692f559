"""What earlier versions of the program offered and stored, which later ones have to keep."""
