"""The network that judges each reading from its words and its parse."""
