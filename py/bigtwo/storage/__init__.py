"""What a player keeps on their device: saves, settings, the record and backups."""
