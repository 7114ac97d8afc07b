"""What Linux, macOS and Windows each do in their own way."""
