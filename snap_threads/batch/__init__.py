"""Many games at once, in rooms of tables that workers keep busy."""
