import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Photos")
    mode: FileChooser.OpenSeveral
    patterns: ["jpg", "jpeg", "heic", "png", "webp", "JPG", "JPEG", "HEIC"].map(suffix => `*.${suffix}`)
    title: qsTr("Choose the folder of photos, or one in it")

    onChosen: files => session.ride.setPhotos(files[0])
}
