"""Makes this server public for a while, through a Cloudflare quick tunnel."""
