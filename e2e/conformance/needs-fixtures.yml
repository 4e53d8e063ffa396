# These two checks call the suite's own tool, test_missing_capability. The rest of their scenario must pass.
server:
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
