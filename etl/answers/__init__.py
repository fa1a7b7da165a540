"""Questions, assessors, evaluation, imports and exports."""
