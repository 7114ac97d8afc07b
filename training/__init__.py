"""Making the models that ship in the package. Only this folder may use PyTorch."""
