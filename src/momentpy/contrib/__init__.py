"""Integrations. Each needs the extra of its name."""
