"""Reports for people: terminal screens, plots and HTML pages."""
