"""The doctor's checks. Each yields findings, and every fault comes with its remedy."""
