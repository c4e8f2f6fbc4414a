town: {}
