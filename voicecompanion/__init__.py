"""A hands-free, offline referee for party games."""

import os

# Each library reads its switch once, as it loads. Every process of ours starts from this package.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
