"""How a row becomes something that runs: a package for each back end."""
