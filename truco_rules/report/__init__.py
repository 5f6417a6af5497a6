"""Results as text, JSON and HTML. Wording, language and colour are applied here, last."""
