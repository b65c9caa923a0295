"""Questions about a game: audits, sweeps, distortion and the paper's claims."""
