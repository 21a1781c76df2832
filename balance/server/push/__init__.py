"""Web Push: devices subscribe, and stored notifications are sent to them."""
