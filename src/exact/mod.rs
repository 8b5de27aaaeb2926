//! Exact answers, worked out from the readable rules and never from a kernel.
