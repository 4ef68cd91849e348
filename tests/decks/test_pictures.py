import io

import pytest
from PIL import Image

import cardwidgets as cw
from cardwidgets.decks import faces, read_deck


def opened(face):
    return Image.open(io.BytesIO(face.picture))


def near(pixel, colour):
    return all(abs(got - wanted) < 12 for got, wanted in zip(pixel, colour))


def test_each_picture_of_a_folder_matches_itself_or_its_name(photos):
    (photos / ".DS_Store").write_bytes(b"x")
    (photos / "._red.JPG").write_bytes(b"x")
    plain, named = cw.deck(photos), cw.deck(str(photos), captions=True)
    assert (plain.title, [one for one, _ in plain.pairs]) == (
        "Colours",
        ["deep blue", "green", "red"],
    )
    assert {opened(face).size for face in plain.faces} == {(400, 300)}
    assert [bool(face.picture) for face in named.faces] == [True, False] * 3
    assert [named.words(0), named.words(1)] == ["a picture", "“deep blue”"]
    assert str(plain) != str(named)


def test_other_files_are_told_of(photos):
    (photos / "notes.docx").write_bytes(b"x")
    with pytest.warns(UserWarning, match="and not notes.docx"):
        assert len(cw.deck(photos)) == 3


def test_a_list_or_a_dict_may_name_pictures(photos):
    (photos / "list.csv").write_text("Picture,Word\nRED.jpg,myufu\ngreen.png,kiragala\n")
    listed = cw.deck(photos / "list.csv", title="x")
    given = cw.deck({photos / "red.JPG": "myufu", str(photos / "green.png"): "kiragala"}, title="x")
    assert str(listed) == str(given)
    assert near(opened(listed.faces[0]).getpixel((9, 9)), (255, 0, 0))
    (photos / "green.png").unlink()
    with pytest.raises(ValueError, match="row 3: the picture “green.png” is not with the list"):
        cw.deck(photos / "list.csv")


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata(tmp_path):
    upright = Image.new("RGB", (900, 1200), "red")
    upright.paste("blue", (0, 600, 900, 1200))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    upright.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.jpg", exif=exif)
    face = faces.picture_face("a.jpg", tmp_path / "a.jpg")
    assert opened(face).size == (300, 400)
    assert near(opened(face).getpixel((150, 20)), (255, 0, 0))
    assert b"A camera" not in face.picture


@pytest.mark.parametrize(
    "mode, colour, kind, seen",
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("1", 0, "GIF", (0, 0, 0)),
    ],
)
def test_any_kind_of_pixel(mode, colour, kind, seen):
    file = io.BytesIO()
    Image.new(mode, (20, 20), colour).save(file, kind)
    assert near(opened(faces.picture_face("a.png", file.getvalue())).getpixel((9, 9)), seen)


def test_a_copy_of_a_picture_is_left_out(photos):
    Image.open(photos / "green.png").save(photos / "lime.bmp")
    assert read_deck(photos).left_out == ["Left out lime.bmp: “lime” repeats green.png."]
    assert "-3x2-" in read_deck(photos, captions=True).name  # it may have two names


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "cut short.jpg"])
def test_a_picture_that_cannot_be_read_is_named(photos, name):
    (photos / name).write_bytes((photos / "red.JPG").read_bytes()[:700] if "cut" in name else b"x")
    with pytest.warns(UserWarning, match=f"{name} cannot be read.*JPEG or PNG"):
        assert len(cw.deck(photos)) == 3


def test_limits_are_checked_before_anything_is_scaled(photos):
    Image.new("1", (12_000, 11_000)).save(photos / "a huge one.png")
    assert "too large. The limit is 120 megapixels" in read_deck(photos).left_out[0]
    for number in range(200):
        (photos / f"{number}.jpg").touch()
    with pytest.raises(ValueError, match="204 pictures. A deck may have up to 200"):
        read_deck(photos)
