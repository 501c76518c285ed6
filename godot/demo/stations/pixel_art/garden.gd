extends Node2D
## A pixel-art garden with a walker. A click plants a flower.

const SIZE := Vector2i(640, 400)
const SPEED := 37.0
const PALETTE: Dictionary[String, Color] = {
	"k": Color("1d2533"),
	"o": Color("d9774f"),
	"c": Color("9ff3ff"),
	"y": Color("efb64a"),
	"w": Color("f4f1ea"),
	"g": Color("2f6b48"),
	"l": Color("4c9457"),
	"b": Color("6b4a35"),
	"p": Color("e8789c"),
}
const WALKER := "...y.... ...k.... .oooooo. ookkkkoo ookckcoo oooooooo oooooooo .oooooo. .kk..kk."
const FLOWER := ".ppp. ppypp .ppp. ..g.. .gg.."
const TREE := (
	"....llll.... ..llllllll.. .lllllllllg. lllllllllllg llllllllllgg lllllllllggg"
	+ " glllllllgggg .gggggggggg. ..gggggggg.. .....bb..... .....bb..... ....bbbb...."
)

## Where a script steers the walker, in place of the keys.
var steering := Vector2.ZERO
## The flower that was planted last.
var planted: Sprite2D

@onready var walker: Sprite2D = $Walker


func _ready() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 2
	var ground := _plant(ImageTexture.create_from_image(_paint_ground(random)), Vector2.ZERO)
	ground.z_index = -1
	walker.texture = _picture(WALKER)
	for index in 220:
		var at := Vector2(random.randi_range(0, SIZE.x - 12), random.randi_range(0, SIZE.y - 12))
		if absf(at.y + 6.0 - _path_height(at.x)) > 18.0 and _pond_distance(at) > 1.3:
			_plant(_picture(TREE if index % 3 > 0 else FLOWER), at)


func _process(delta: float) -> void:
	var way := steering if steering != Vector2.ZERO else DemoHero.keys()
	var speed := SPEED * (2.5 if Input.is_physical_key_pressed(KEY_SHIFT) else 1.0)
	var moved := walker.position + way.normalized() * speed * delta
	walker.position = moved.clamp(Vector2.ZERO, Vector2(SIZE) - Vector2(8, 9))
	if way.x != 0.0:
		walker.flip_h = way.x < 0.0


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		planted = _plant(_picture(FLOWER), click.position.floor() - Vector2(2, 1))


func _paint_ground(random: RandomNumberGenerator) -> Image:
	var image := Image.create(SIZE.x, SIZE.y, false, Image.FORMAT_RGB8)
	image.fill(Color("7fb55f"))
	for tuft in 2500:
		var at := Vector2i(random.randi_range(0, SIZE.x), random.randi_range(0, SIZE.y))
		image.fill_rect(Rect2i(at, Vector2i(1, 2)), Color("6aa354"))
	for x in SIZE.x:
		var top := roundi(_path_height(x)) - 9
		image.fill_rect(Rect2i(x, top, 1, 19), Color("b89f72"))
		image.fill_rect(Rect2i(x, top + 1, 1, 17), Color("dcc796"))
		image.set_pixel(x, top + random.randi_range(0, 18), Color("cbb384"))
	for x in range(380, 521):
		for y in range(60, 161):
			var distance := _pond_distance(Vector2(x, y))
			if distance < 1.0:
				var ripple := (x + 5 * y) % 23 < 3 and y % 5 == 0
				image.set_pixel(x, y, Color("a8dcec" if distance > 0.93 or ripple else "4f9fcf"))
	return image


func _path_height(x: float) -> float:
	return 215.0 + 30.0 * sin(x / 60.0)


func _pond_distance(at: Vector2) -> float:
	return ((at - Vector2(450, 110)) / Vector2(64, 42)).length()


func _plant(texture: Texture2D, at: Vector2) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = texture
	sprite.centered = false
	sprite.position = at
	add_child(sprite)
	return sprite


## A texture from rows of palette letters, with spaces between the rows.
func _picture(letters: String) -> Texture2D:
	var rows := letters.split(" ")
	var image := Image.create(rows[0].length(), rows.size(), false, Image.FORMAT_RGBA8)
	for y in rows.size():
		for x in rows[y].length():
			image.set_pixel(x, y, PALETTE.get(rows[y][x], Color.TRANSPARENT))
	return ImageTexture.create_from_image(image)
