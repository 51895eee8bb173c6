## One stay in an area: its time and deaths, and the coins and the checkpoint that were reached.
extends RefCounted

const _GhostlineFixture := preload("fixture.gd")

var title: String
var coins_there: int
var ticks := 0
var deaths := 0
var coins: Array[_GhostlineFixture] = []
var checkpoint: _GhostlineFixture

## A death costs the coins that were taken after the checkpoint.
var _coins_kept := 0
var _has_new_checkpoint := false


func _init(area_title: String, coin_count: int) -> void:
	title = area_title
	coins_there = coin_count


func touch(fixture: _GhostlineFixture) -> void:
	if fixture.role == _GhostlineFixture.Role.COIN and fixture not in coins:
		coins.append(fixture)
		fixture.show_used(true)
	elif fixture.role == _GhostlineFixture.Role.CHECKPOINT and fixture != checkpoint:
		if checkpoint:
			checkpoint.show_used(false)
		checkpoint = fixture
		checkpoint.show_used(true)
		_has_new_checkpoint = true


func end_tick() -> void:
	ticks += 1
	if _has_new_checkpoint:
		_coins_kept = coins.size()
		_has_new_checkpoint = false


func put_back_coins() -> void:
	for index in range(_coins_kept, coins.size()):
		if is_instance_valid(coins[index]):
			coins[index].show_used(false)
	coins.resize(_coins_kept)
