"""The Workshop's levels: what they are made of, their text, and the changes that can be made."""
