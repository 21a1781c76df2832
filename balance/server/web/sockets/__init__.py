"""The WebSockets of rooms and club nights."""
