## What a player has done and gained. A life starts from a copy of one, and adds to it.
extends RefCounted

const _GhostlineFixture := preload("fixture.gd")

# These last for the run.
var abilities := 0
var jump_height := 0
## The addresses of the upgrades that are gone.
var upgrades := {}
## How many of each colour were brought into the area.
var keys: Array[int] = [0, 0, 0, 0]

# These belong to one stay in an area, and outlast a death if a checkpoint came after them.
var checkpoint: _GhostlineFixture
var coins := []
## Switches, keys, locks, blocks and wired fixtures that are on for good.
var done := []
