"""`python -m gamenight` is the `gamenight` command."""

from gamenight.cli.main import main

if __name__ == "__main__":
    main()
