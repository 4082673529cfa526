"""Scripts that build, run and check gamenight. They are not part of the package."""
