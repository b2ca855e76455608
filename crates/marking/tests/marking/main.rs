//! A class, from its download to its gradebook.

mod classes;
mod generated;
mod grades;
mod sheets;

use marking::class::{Class, Download, Intake};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    project::archive::zip(files.iter().copied())
}

fn downloaded(name: &str, zip: &[u8]) -> Download {
    let mut intake = Intake::default();
    intake.add(name, zip).unwrap();
    intake.download().unwrap()
}

fn opened(files: &[(&str, &[u8])]) -> Class {
    let download = downloaded("CS_101_202410_01-Lab 4-5567.zip", &zipped(files));
    download.class(download.layout().unwrap()).unwrap()
}

/// A zip of one file, in which the contents no longer match their checksum.
fn damaged(name: &str) -> Vec<u8> {
    let mut zip = zipped(&[(name, b"class Lab { int a, b, c, d; }")]);
    zip[30 + name.len() + 8] ^= 0x10;
    zip
}
