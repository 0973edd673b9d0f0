"""The teacher's page: a `draft` becomes an assignment, and an `inbox` becomes its `marksheet`."""
