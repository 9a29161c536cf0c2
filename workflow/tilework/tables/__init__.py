"""Instance tables as files: their columns, sweeps and placeholders."""
