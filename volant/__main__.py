import sys

from volant.cli import main

sys.exit(main())
