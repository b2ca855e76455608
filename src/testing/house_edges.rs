//! What the house takes under a plan.

use crate::testing::plan;

#[test]
fn the_house_edge_is_the_zeros() {
    for (query, least, most) in [
        ("wheel=classic&bet=dozen", 1.0 / 37.0, 1.0 / 37.0),
        ("wheel=american&bet=number", 2.0 / 38.0, 2.0 / 38.0),
        ("wheel=fair", 0.0, 0.0),
        ("wheel=french&bet=dozen", 1.0 / 37.0, 1.0 / 37.0),
        ("wheel=french", 1.0 / 74.0, 1.0 / 37.0),
        ("wheel=french&system=custom&unit=2", 1.0 / 74.0, 1.0 / 74.0),
        ("wheel=american&system=custom&bets=0-00-1-2-3.red", 5.0 / 76.0, 5.0 / 76.0),
    ] {
        assert_eq!(plan(query).house_edges(), (least, most), "{query}");
    }
}
