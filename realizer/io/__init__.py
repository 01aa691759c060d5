"""Files to forms and tables, one module a format. It is handed what it needs to know about slots."""
