"""Pictures for measuring the Hexal reader. Training imports nothing from here."""
