"""Files into documents. A record that cannot be read becomes a Skip and costs no other."""
