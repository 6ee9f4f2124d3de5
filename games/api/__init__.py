"""The code behind `import coinless`."""
