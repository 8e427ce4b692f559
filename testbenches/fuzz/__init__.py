"""The fuzzers."""
