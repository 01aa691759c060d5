"""The realizer inside dialog systems: an HTTP service (`realizer.serve.app`) and a ConvLab-3 module."""

from realizer.serve.convlab import ConvLabNLG

__all__ = ["ConvLabNLG"]
