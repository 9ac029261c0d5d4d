"""A match in progress on this device: it joins the protocol to storage, time and machines."""
