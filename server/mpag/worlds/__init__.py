"""Finite MDPs without reward: the World type and the ways to describe one."""
