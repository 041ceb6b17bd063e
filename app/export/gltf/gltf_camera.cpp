#include "app/export/gltf/gltf_camera.h"

#include "scene/mesh/mesh.h"

#include <QQuaternion>

namespace app {
namespace {

struct CameraTrack {
    std::vector<float> timesS;
    std::vector<float> translations;
    std::vector<float> rotations;
};

/// A glTF camera looks along -z, which is north: that is the view from an azimuth of 180°.
QQuaternion orientationOf(const tour::Pose &pose)
{
    return QQuaternion::fromAxisAndAngle(0, 1, 0, float(180 - pose.azimuthDeg))
           * QQuaternion::fromAxisAndAngle(1, 0, 0, float(-pose.elevationDeg));
}

CameraTrack sampleTour(const ModelSource &source)
{
    constexpr double keysPerS = 30;
    constexpr double maxKeys = 200'000;
    const int steps =
        source.durationS > 0 ? int(std::min(std::ceil(source.durationS * keysPerS), maxKeys)) : 0;
    CameraTrack track;
    QQuaternion previous;
    for (int step = 0; step <= steps; ++step) {
        const double timeS = step == 0 ? 0 : source.durationS * step / steps;
        tour::Pose pose = source.poseAt(timeS);
        pose.target = pose.target - atHeight(source.model.crop.center, 0);
        const auto eye = scene::toRenderAxes(pose.eye());
        QQuaternion turn = orientationOf(pose).normalized();
        if (QQuaternion::dotProduct(previous, turn) < 0)
            turn = -turn; // the same orientation, reached the short way
        previous = turn;
        track.timesS.push_back(float(timeS));
        track.translations.insert(track.translations.end(), eye.begin(), eye.end());
        track.rotations.insert(track.rotations.end(),
                               {turn.x(), turn.y(), turn.z(), turn.scalar()});
    }
    return track;
}

int addLens(tinygltf::Model &model, const ModelSource &source)
{
    tinygltf::Camera camera;
    camera.type = "perspective";
    camera.perspective.aspectRatio = source.aspect;
    camera.perspective.yfov = osm::radians(source.fovDeg);
    camera.perspective.znear = 1;
    camera.perspective.zfar = std::max(5000.0, 10 * source.model.crop.radiusM);
    return addTo(model.cameras, camera);
}

void animateNode(tinygltf::Model &model, int node, const CameraTrack &track)
{
    tinygltf::Animation animation;
    animation.name = "Tour";
    const int times = addFloats(model, track.timesS, TINYGLTF_TYPE_SCALAR);
    const auto addChannel = [&](const char *property, int values) {
        tinygltf::AnimationSampler sampler;
        sampler.input = times;
        sampler.output = values;
        tinygltf::AnimationChannel channel;
        channel.sampler = addTo(animation.samplers, sampler);
        channel.target_node = node;
        channel.target_path = property;
        animation.channels.push_back(channel);
    };
    addChannel("translation", addFloats(model, track.translations, TINYGLTF_TYPE_VEC3));
    addChannel("rotation", addFloats(model, track.rotations, TINYGLTF_TYPE_VEC4));
    model.animations.push_back(animation);
}

} // namespace

void addTourCamera(tinygltf::Model &model, int parent, const ModelSource &source)
{
    const CameraTrack track = sampleTour(source);
    tinygltf::Node node;
    node.name = "Tour camera";
    node.camera = addLens(model, source);
    node.translation.assign(track.translations.begin(), track.translations.begin() + 3);
    node.rotation.assign(track.rotations.begin(), track.rotations.begin() + 4);
    const int index = addChild(model, parent, node);
    if (track.timesS.size() > 1)
        animateNode(model, index, track);
}

} // namespace app
