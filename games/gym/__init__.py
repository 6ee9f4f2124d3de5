"""The games as Gymnasium environments. Only this package needs the extra `coinless[gym]`."""
