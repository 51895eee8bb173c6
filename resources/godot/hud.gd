## The timer, the area's name, the keys and coins, and the results at the end of a run.
extends CanvasLayer

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineVisit := preload("visit.gd")

const MOST_ROWS := 10
const KEY_NAMES: Array[String] = ["Gold", "Red", "Blue", "Green"]

@onready var _screen: Control = $Screen
@onready var _run: Control = %Run
@onready var _timer: Label = %Timer
@onready var _title: Label = %Title
@onready var _coins: Label = %Coins
@onready var _results: Control = %Results
@onready var _headline: Label = %Headline
@onready var _total: Label = %Total
@onready var _table: GridContainer = %Table


func _ready() -> void:
	_screen.resized.connect(_fit_text)
	_fit_text()


## Either may be null.
func restyle(font: Font, panel: StyleBox) -> void:
	_screen.theme.default_font = font
	if panel != null:
		for label: Label in [_title, _timer, _coins]:
			label.add_theme_stylebox_override(&"normal", panel)


func show_run(visits: Array[_GhostlineVisit], keys: Array[int]) -> void:
	_timer.text = format_timer(_total_ticks(visits))
	_title.text = visits[-1].title
	var held := PackedStringArray()
	for color in keys.size():
		if keys[color] > 0:
			held.append("%s keys %d" % [KEY_NAMES[color], keys[color]])
	if visits[-1].coins_there > 0:
		held.append("Coins " + _coin_tally(visits[-1]))
	_coins.text = "    ".join(held)
	_coins.visible = not held.is_empty()


func show_results(headline: String, visits: Array[_GhostlineVisit]) -> void:
	_headline.text = headline
	_total.text = format_timer(_total_ticks(visits))
	for cell in _table.get_children():
		cell.free()
	_add_row(["Area", "Time", "Coins", "Deaths"])
	for visit: _GhostlineVisit in visits.slice(-MOST_ROWS):
		_add_row([visit.title, format_timer(visit.ticks), _coin_tally(visit), str(visit.deaths)])
	_results.show()
	_run.hide()


func hide_results() -> void:
	_results.hide()
	_run.show()


## mm:ss.mmm
static func format_timer(ticks: int) -> String:
	var milliseconds := roundi(ticks * 1000.0 / _GhostlineFixed.TICKS_PER_SECOND)
	var seconds := _GhostlineFixed.quotient(milliseconds, 1000)
	var minutes := _GhostlineFixed.quotient(seconds, 60)
	return "%02d:%02d.%03d" % [minutes, seconds % 60, milliseconds % 1000]


static func _total_ticks(visits: Array[_GhostlineVisit]) -> int:
	var ticks := 0
	for visit in visits:
		ticks += visit.ticks
	return ticks


static func _coin_tally(visit: _GhostlineVisit) -> String:
	return "%d / %d" % [visit.coins.size(), visit.coins_there]


func _add_row(cells: PackedStringArray) -> void:
	for column in cells.size():
		var label := Label.new()
		label.text = cells[column]
		if column > 0:
			label.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		_table.add_child(label)


## Text is sized rather than scaled, so that it is sharp in any window.
func _fit_text() -> void:
	var unit := maxf(1, minf(_screen.size.y / 270, _screen.size.x / 420))
	_screen.theme.default_font_size = roundi(7.5 * unit)
	_timer.add_theme_font_size_override(&"font_size", roundi(9 * unit))
	_total.add_theme_font_size_override(&"font_size", roundi(24 * unit))
	_table.add_theme_constant_override(&"h_separation", roundi(20 * unit))
