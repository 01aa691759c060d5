"""`python -m realizer` is the `realizer` command."""

from realizer.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
