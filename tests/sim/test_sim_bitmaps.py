"""The quick bitmaptools draw what a plain loop over the pixels draws."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim.blinka.bitmaps  # noqa: F401
from sim.blinka import Bitmap, bitmaptools

WIDTH, HEIGHT = 7, 5
pictures = st.lists(st.integers(0, 3), min_size=WIDTH * HEIGHT, max_size=WIDTH * HEIGHT)
columns, rows = st.integers(0, WIDTH), st.integers(0, HEIGHT)
skips = st.none() | st.integers(0, 3)


def bitmap_of(values):
    bitmap = Bitmap(WIDTH, HEIGHT, 4)
    for place, value in enumerate(values):
        bitmap[place] = value
    bitmap._finish_refresh()
    return bitmap


def values_of(bitmap):
    return [bitmap[place] for place in range(bitmap.width * bitmap.height)]


def lit(bitmap):
    return {(x, y) for x in range(bitmap.width) for y in range(bitmap.height) if bitmap[x, y]}


@given(
    pictures,
    st.none() | pictures,
    st.tuples(columns, rows),
    st.tuples(columns, columns).map(sorted),
    st.tuples(rows, rows).map(sorted),
    st.tuples(skips, skips),
)
def test_blit_copies_clips_skips_and_marks(under, over, corner, across, down, skip):
    dest = bitmap_of(under)
    source = dest if over is None else bitmap_of(over)
    expected, touched = list(under), set()
    for row in range(*down):
        for column in range(*across):
            x, y = corner[0] + column - across[0], corner[1] + row - down[0]
            if x < WIDTH and y < HEIGHT:
                touched.add((x, y))
                value = source[column, row]
                if value != skip[0] and dest[x, y] != skip[1]:
                    expected[y * WIDTH + x] = value
    box = across[0], down[0], across[1], down[1]
    bitmaptools.blit(
        dest, source, *corner, *box, skip_source_index=skip[0], skip_dest_index=skip[1]
    )
    assert values_of(dest) == expected
    dirty = dest._dirty_area
    assert {(x, y) for x in range(dirty.x1, dirty.x2) for y in range(dirty.y1, dirty.y2)} == touched


def test_fill_region_leaves_out_its_far_edges():
    bitmap = Bitmap(4, 4, 2)
    bitmaptools.fill_region(bitmap, 1, 2, 3, 3, 1)
    assert lit(bitmap) == {(1, 2), (2, 2)}


def test_arrayblit_reads_its_data_from_the_start_wherever_it_draws():
    bitmap = Bitmap(3, 3, 4)
    bitmap.fill(3)
    bitmaptools.arrayblit(bitmap, bytes([1, 6, 9, 0]), 1, 1, skip_index=9)
    assert values_of(bitmap) == [3, 3, 3, 3, 1, 2, 3, 3, 0]


@pytest.mark.parametrize("ends", [(0, 0, 4, 1), (4, 1, 0, 0)])
def test_a_line_steps_where_the_boards_does_from_either_end(ends):
    bitmap = Bitmap(5, 2, 2)
    bitmaptools.draw_line(bitmap, *ends, 1)
    assert lit(bitmap) == {(0, 0), (1, 0), (2, 0), (3, 1), (4, 1)}


def test_a_circle_may_run_over_the_edge():
    bitmap = Bitmap(3, 3, 2)
    bitmaptools.draw_circle(bitmap, 0, 0, 1, 1)
    assert lit(bitmap) == {(1, 0), (0, 1)}


@pytest.mark.parametrize(
    ("bits", "options", "data", "expected"),
    [
        (1, {}, [0b01, 0b10], [1, 0, 0, 1]),
        (1, {"reverse_pixels_in_element": True}, [0x80, 0xC0], [1, 0, 1, 1]),
        (2, {}, [0b1110, 0b0001], [2, 3, 1, 0]),
        (4, {"reverse_pixels_in_element": True}, [0x12, 0x34], [1, 2, 3, 4]),
        (4, {"reverse_rows": True}, [0x12, 0x34], [4, 3, 2, 1]),
        (8, {"element_size": 4}, [1, 2, 9, 9, 3, 20, 9, 9], [1, 2, 3, 4]),
        (8, {"element_size": 2, "swap_bytes_in_element": True}, [1, 2, 3, 4], [2, 1, 4, 3]),
        (16, {}, [1, 9, 2, 9, 3, 9, 4, 9], [1, 2, 3, 4]),
        (24, {}, [9, 9, 1, 9, 9, 2, 9, 9, 3, 9, 9, 4], [1, 2, 3, 4]),
    ],
)
def test_readinto_unpacks_each_layout_and_reads_no_further(bits, options, data, expected):
    bitmap, file = Bitmap(2, 2, 16), io.BytesIO(bytes(data) + b"rest")
    bitmaptools.readinto(bitmap, file, bits, **options)
    assert (values_of(bitmap), file.read()) == (expected, b"rest")


def test_readinto_refuses_a_short_file():
    with pytest.raises(EOFError):
        bitmaptools.readinto(Bitmap(2, 2, 16), io.BytesIO(b"abc"), 8)
