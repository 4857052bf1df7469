//! A reader who searches the source for a name from either article finds its code.

use std::fs;
use std::path::Path;

const NAMES: &str = "
    SegitigaObjek_Properties Vektor_Properties GO_Active Hit_Status SettingNilaiAwal Render_Peluru
    Create_Vektor Dot_Product Panjang_Vektor Proyeksi_Vektor Rotasi Titik_Pusat_Poligon
    VektorAB VektorBC VektorCA Vektor_BA Vektor_AP Vektor_BP Vektor_CP Vektor_Proyeksi Vektor_Tinggi
    Tinggi_SegitigaMerah LuasSegitigaMerah LuasSegitiga_Biru LuasSegitiga_Hijau LuasSegitiga_Kuning
    Toleransi ToleransiLuas_Atas ToleransiLuas_Bawah Peluru_Fighter CenterX_Peluru CenterY_Peluru
    VektorPeluru VektorA VektorB LVektorA LVektorB SkalaPro1 SkalaPro2 Area_Tembak_Xmin Area_Tembak_Ymin
    Peluru_FBMP Peluru_FBMP_Mask CheckBox2 Sound2
    goToTarget moveTick moveDestination moveDistance moveDirection isMoving
    destinationPoint displacementVector stepLength deltaTime";

fn all_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| all_text(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => fs::read_to_string(path).unwrap(),
        // A file manager may leave files of its own, such as `.DS_Store`.
        Err(_) => String::new(),
    }
}

#[test]
fn every_name_in_the_two_listings_is_in_the_source() {
    let source = all_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let words =
        Vec::from_iter(source.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let missing = Vec::from_iter(
        NAMES
            .split_whitespace()
            .filter(|name| !words.contains(name)),
    );
    assert_eq!(missing, [""; 0]);
}
