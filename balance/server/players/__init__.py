"""Who a request is from: players, their devices, keys and rivals. Tokens go no further up."""
