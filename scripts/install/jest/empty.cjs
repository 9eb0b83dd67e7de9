// Jest takes this in place of any stylesheet.
